#include "model/games/evopawness/rules/wording.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/notation.h"

namespace tf::evopawness {
namespace {

int total(Figures figures)
{
    return figures.hp + figures.atk + figures.step;
}

QString hitText(const Event &hit)
{
    const QString attacker = capitalized(kindName(hit.attacker.kind));
    const QString victim = kindName(hit.before.kind);
    if (!hit.after.isAlive())
        return Tr::tr("%1 kills %2.").arg(attacker, victim);
    return Tr::tr("%1 hits %2 for %3.").arg(attacker, victim).arg(hit.damage());
}

QString effectText(const Event &effect)
{
    const QString &perk = textOf(effect.perk).name;
    const QString kind = kindName(effect.after.kind);
    const QString square = squareName(effect.after.square);
    if (!effect.before.isAlive())
        return Tr::tr("%1: a %2 rises on %3.").arg(perk, kind, square);
    if (effect.before.square != effect.after.square)
        return Tr::tr("%1: the %2 is pushed to %3.").arg(perk, kind, square);
    return Tr::tr("%1: %2 for the %3 on %4.").arg(perk, changeText(effect), kind, square);
}

} // namespace

QString sideName(int seat)
{
    return seat == black ? Tr::tr("Black") : Tr::tr("White");
}

QString kindName(Kind kind)
{
    const std::array names{Tr::tr("soldier"), Tr::tr("knight"), Tr::tr("rook"),
                           Tr::tr("bishop"),  Tr::tr("queen"),  Tr::tr("king")};
    return names.at(std::size_t(kind));
}

QString bonusName(Bonus bonus)
{
    const std::array names{Tr::tr("HP"), Tr::tr("ATK"), Tr::tr("STEP"), Tr::tr("a random bonus")};
    return names.at(std::size_t(bonus));
}

QString figuresText(Figures figures)
{
    return Tr::tr("%1 HP, %2 ATK, %3 STEP").arg(figures.hp).arg(figures.atk).arg(figures.step);
}

QString gainText(const Event &collected)
{
    const int gain = total(collected.after.figures) - total(collected.before.figures);
    return QString("+%1 %2").arg(gain).arg(bonusName(collected.bonus));
}

QString changeText(const Event &event)
{
    const Figures before = event.before.figures;
    const Figures after = event.after.figures;
    const std::array changes{after.hp - before.hp, after.atk - before.atk,
                             after.step - before.step};
    QStringList parts;
    for (std::size_t figure = 0; figure < changes.size() && event.before.isAlive(); ++figure) {
        if (changes[figure] != 0)
            parts << signedText(changes[figure], 0) + u' ' + bonusName(Bonus(figure));
    }
    return parts.join(", ");
}

QString eventText(const Event &event)
{
    const QString piece = capitalized(kindName(event.before.kind));
    switch (event.type) {
    case Event::Type::Passed:
        return Tr::tr("Nothing else to do.");
    case Event::Type::Activated:
        return Tr::tr("%1 activated.").arg(piece);

    case Event::Type::Hit:
        return hitText(event);
    case Event::Type::Evolved:
        return Tr::tr("%1 becomes a %2.").arg(piece, kindName(event.after.kind));
    case Event::Type::Collected:
        return Tr::tr("Rune on %1: %2.").arg(squareName(event.after.square), gainText(event));
    case Event::Type::Affected:
        return effectText(event);
    case Event::Type::Moved:
    case Event::Type::Wave:
        break;
    }
    return {};
}

} // namespace tf::evopawness
