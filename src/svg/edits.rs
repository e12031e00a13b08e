//! Pictures of what each single edit would do.
