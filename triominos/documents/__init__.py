"""What is stored or sent: each format read into typed objects, and written back."""
