"""What is asked: lessons, the kinds of drill, their files and their sound."""
