#include "model/games/battleship/rules/diagram.h"

#include "model/base/text.h"

#include <QStringList>

namespace tf::battleship {
namespace {

QStringList seaRows(const Sea &sea, const Rules &rules)
{
    QStringList rows(rules.height, QString(". ").repeated(rules.width));
    const auto mark = [&](Cell cell, QChar sign) {
        rows[cell.y()][qsizetype(2) * cell.x()] = sign;
    };
    for (const Ship &ship : sea.ships) {
        for (int index = 0; index < ship.length; ++index)
            mark(ship.cell(index), u'#');
    }
    for (const Shot &shot : sea.shots)
        mark(shot.cell, QLatin1StringView("oxX")[int(shot.answer)]);

    QString letters;
    for (int column = 0; column < rules.width; ++column)
        letters.append(QChar(u'a' + column)).append(u' ');
    rows.prepend(letters);
    for (int row = 0; row <= rules.height; ++row)
        rows[row].prepend(row > 0 ? QString("%1 ").arg(row, 2) : QString("   "));
    return rows;
}

} // namespace

QString diagramOf(const View &view)
{
    QStringList lines = seaRows(view.seas[view.seat], view.rules);
    const QStringList target = seaRows(view.seas[1 - view.seat], view.rules);
    for (qsizetype row = 0; row < lines.size(); ++row)
        lines[row] += "   " + target[row].chopped(1);
    lines << Tr::tr("Seat %1's sea, and its rival's. Turn %2, seat %3's")
                 .arg(view.seat)
                 .arg(view.turn)
                 .arg(view.toMove);
    return lines.join(u'\n');
}

} // namespace tf::battleship
