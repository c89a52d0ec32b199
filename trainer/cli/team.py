from trainer.cli.data import team as team
