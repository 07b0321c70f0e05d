"""What an activity is, how a host calls one, and the parts that several groups use."""
