//! Pictures of routes and costs.
