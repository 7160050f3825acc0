read -r right bottom
read -r _
read -r x y
left=0 top=0
while read -r hint; do
  [[ $hint == *L* ]] && right=$x
  [[ $hint == *R* ]] && left=$((x + 1))
  [[ $hint == *U* ]] && bottom=$y
  [[ $hint == *D* ]] && top=$((y + 1))
  x=$(((left + right - 1) / 2)) y=$(((top + bottom - 1) / 2))
  echo "$x $y"
done
