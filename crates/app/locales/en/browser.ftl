
## The browser
