"""Draft help: boards, pools, scouting and live games."""
