low = [0, 0]
high = gets.split.map { |side| side.to_i - 1 }
gets
at = gets.split.map(&:to_i)
while (hint = gets)
  2.times do |axis|
    high[axis] = at[axis] - 1 if hint.include?("LU"[axis])
    low[axis] = at[axis] + 1 if hint.include?("RD"[axis])
    at[axis] = (low[axis] + high[axis]) / 2
  end
  puts at.join(" ")
end
