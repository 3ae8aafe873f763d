"""Every command, route and public function, on a tiny, a usual and a tenfold input."""
