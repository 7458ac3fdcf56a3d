"""Who a draft favours, in solo queue and in pro play, and what to pick or ban next."""
