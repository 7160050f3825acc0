import {
  Game,
  hasSameBuilding,
  inMode,
  isOfficial,
  ladderSlug,
  type NamedLevel,
  numberLevels,
  officialLevels,
  officialSlug,
  type Params,
  viewOf,
} from "../element/engine/core";
import { t } from "../site/i18n";
import { ladder } from "./state/play";

interface LevelChoices {
  /** Each name is the menu's label. */
  levels: NamedLevel[];
  chosen: string;
}

export function isHigherOrLower(game: Game): boolean {
  const { hasNumbers, variant } = viewOf(game);
  return hasNumbers && variant === "directional";
}

/** The named levels that have a game's hints, and the game's own level first if it is none of them. */
export function levelChoices(game: Game, isForBot: boolean): LevelChoices {
  if (isHigherOrLower(game) && !isForBot) return numberChoices(game);
  const { variant, mode } = viewOf(game);
  const teaching = ladder()
    .map((level, index) => ({
      ...level,
      name: t("ladder-title", { number: index + 1, slug: level.slug }),
    }))
    .filter((level) => level.params.variant === variant);
  const officials = officialLevels(variant);
  const named = isForBot ? [...officials, ...teaching] : [...teaching, ...officials];
  const levels = named.map((level) => ({
    ...level,
    name: levelLabel(level.name, level.params),
  }));
  const official = officials.find(({ slug }) => slug === officialSlug(game));
  // Where the bomb shows, an official level with another one is not that test.
  const isOfficialTest = official && (mode !== "watch" || isOfficial(game));
  const chosen = isOfficialTest
    ? official.slug
    : ladderSlug(mode === "hide" ? inMode(game, "watch") : game);
  if (chosen) return { levels, chosen };
  if (official) return withOwnLevel(game, levels, t("level-other-bomb", { name: official.name }));
  const similar = teaching.find(({ params }) => hasSameBuilding(game, new Game(params)));
  return withOwnLevel(game, levels, similar && t("ladder-name", { slug: similar.slug }));
}

function numberChoices(game: Game): LevelChoices {
  const levels = numberLevels().map((level) => ({
    ...level,
    name: t("level-numbers", { max: viewOf(new Game(level.params)).width - 1 }),
  }));
  const chosen = levels.find(({ params }) => hasSameBuilding(game, new Game(params)))?.slug;
  return chosen ? { levels, chosen } : withOwnLevel(game, levels);
}

function withOwnLevel(game: Game, levels: NamedLevel[], name = t("level-own")): LevelChoices {
  const params = game.params("level");
  const own = { slug: "", name: levelLabel(name, params), params };
  return { levels: [own, ...levels], chosen: "" };
}

function levelLabel(name: string, { size = "" }: Params): string {
  return t("level-option", { name, size: size.replace("x", "×") });
}
