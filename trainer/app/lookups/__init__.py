"""Looking things up: the chart, the indices, exact values and the glossary. None needs the history."""
