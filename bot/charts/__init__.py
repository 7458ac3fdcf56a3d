"""Pictures, as small PNGs that read well on a phone."""
