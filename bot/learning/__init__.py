"""The rules of learning as pure functions: state and a time go in, and new state comes out."""
