#include "model/items/evopawness/rows.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {

QString PieceRow::title() const
{
    return Tr::tr("%1 %2", "side and kind").arg(sideName(piece.seat), kindName(piece.kind));
}

QString PieceRow::text() const
{
    if (!piece.isAlive())
        return Tr::tr("%1, fallen").arg(title());
    const QString text = title() + ": " + figuresText(piece.figures);
    return piece.isActive ? text : Tr::tr("%1, inactive").arg(text);
}

QString Cell::text() const
{
    QStringList parts{squareName(square)};
    if (occupant)
        parts << occupant->text();
    if (hasKingUnderAttack)
        parts << Tr::tr("Under attack");
    if (rune == Bonus::Unknown)
        parts << Tr::tr("Rune: more HP, ATK or STEP, by chance");
    else if (rune)
        parts << Tr::tr("Rune: +%1 %2").arg(runeGain).arg(bonusName(*rune));
    return parts.join(" · ");
}

QString Target::text() const
{
    if (damage > 0)
        return kills() ? Tr::tr("Can be killed") : Tr::tr("Can be hit for %1").arg(damage);
    return action ? Tr::tr("Can be moved to") : QString();
}

QString PlayerRow::text() const
{
    return Tr::tr("%1: %2 of %3 mana")
        .arg(seat.name, QString::number(mana), QString::number(manaMax));
}

QString GiftRow::text() const
{
    return Tr::tr("%1: %2").arg(name, help);
}

QList<GiftRow> perkRows(Perks perks)
{
    QList<GiftRow> rows;
    for (const Perk perk : perks.list()) {
        const auto &[id, name, help] = textOf(perk);
        rows << GiftRow{id, name, help};
    }
    return rows;
}

QString Choice::text() const
{
    QStringList parts{title, detail, refusal};
    parts.removeAll(QString());
    return parts.join(". ");
}

} // namespace tf::evopawness
