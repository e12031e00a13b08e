//! What each single edit would do to a shortest path.
