"""Events, figures and rule data as Hungarian or English sentences."""
