my ($right, $bottom) = split " ", <STDIN>;
<STDIN>;
my ($x, $y) = split " ", <STDIN>;
my ($left, $top) = (0, 0);
while (my $hint = <STDIN>) {
    $right = $x if $hint =~ /L/;
    $left = $x + 1 if $hint =~ /R/;
    $bottom = $y if $hint =~ /U/;
    $top = $y + 1 if $hint =~ /D/;
    ($x, $y) = (int(($left + $right - 1) / 2), int(($top + $bottom - 1) / 2));
    print "$x $y\n";
}
