import math
import sys

largeur, hauteur = (int(v) for v in input().split())
sauts = int(input())
a, b = (int(v) for v in input().split())
gauche, droite, haut, bas = -1, largeur, -1, hauteur
while True:
    indice = input()
    if indice[-1] == "R":
        gauche = a
    if indice[-1] == "L":
        droite = a
    if indice[0] == "D":
        haut = b
    if indice[0] == "U":
        bas = b
    print(gauche, droite, haut, bas, file=sys.stderr)
    a = math.ceil((gauche + droite) / 2)
    b = math.ceil((haut + bas) / 2)
    print(a, b)
