chart-note = [{ $number }] { $name }
