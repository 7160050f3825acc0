local right, bottom, _, x, y = io.read("n", "n", "n", "n", "n", "l")
local left, top = 0, 0
for hint in io.lines() do
  if hint:find("L") then right = x end
  if hint:find("R") then left = x + 1 end
  if hint:find("U") then bottom = y end
  if hint:find("D") then top = y + 1 end
  x, y = (left + right - 1) // 2, (top + bottom - 1) // 2
  print(x .. " " .. y)
end
