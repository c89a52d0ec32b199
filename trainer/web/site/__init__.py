"""The phone app: the page and the app layer as static files, with Python running in the browser."""
