<?php
fscanf(STDIN, "%d %d", $width, $height);
fscanf(STDIN, "%d", $turns);
$at = fscanf(STDIN, "%d %d");
$low = [0, 0];
$high = [$width - 1, $height - 1];
while (fscanf(STDIN, "%s", $hint)) {
    foreach ([0, 1] as $axis) {
        if (strpos($hint, "LU"[$axis]) !== false) $high[$axis] = $at[$axis] - 1;
        if (strpos($hint, "RD"[$axis]) !== false) $low[$axis] = $at[$axis] + 1;
        $at[$axis] = intdiv($low[$axis] + $high[$axis], 2);
    }
    echo "$at[0] $at[1]\n";
}
