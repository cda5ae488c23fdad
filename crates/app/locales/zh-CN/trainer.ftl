
## The trainer
