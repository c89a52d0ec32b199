"""How values are spelt and read: numbers, money, dates and YAML. Nothing here touches a file."""
