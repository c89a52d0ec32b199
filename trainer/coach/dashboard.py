from trainer.app.scores.heat import chart_practice

read_chart_practice = chart_practice
