"""The default agent: a tuned reader restates the request, and a search supplies the steps."""
