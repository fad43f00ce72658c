#include "views/games/evopawness/legend.h"

#include "model/base/text.h"
#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

#include <algorithm>

namespace tf::evopawness {
namespace {

struct LegendEntry
{
    QString meaning;
    void (*paintSymbol)(QPainter &, const QRectF &);
};

QList<LegendEntry> legendEntries()
{
    return {
        {Tr::tr("HP: the damage it can take"),
         [](QPainter &painter, const QRectF &area) { paintFigure(painter, Bonus::Hp, 3, area); }},
        {Tr::tr("ATK: the damage it deals"),
         [](QPainter &painter, const QRectF &area) { paintFigure(painter, Bonus::Atk, 1, area); }},
        {Tr::tr("STEP: how far it reaches"),
         [](QPainter &painter, const QRectF &area) { paintFigure(painter, Bonus::Step, 1, area); }},
        {Tr::tr("Mana: activates and evolves"),
         [](QPainter &painter, const QRectF &area) { paintManaCost(painter, 3, area); }},
        {Tr::tr("Inactive: it cannot act yet"),
         [](QPainter &painter, const QRectF &area) {
             themedIcon("sleep").paint(&painter, area.toRect());
         }},
        {Tr::tr("Rune: a bonus to step on"),
         [](QPainter &painter, const QRectF &area) { paintRune(painter, Bonus::Unknown, area); }}};
}

} // namespace

Legend::Legend()
{
    QStringList meanings;
    for (const LegendEntry &entry : legendEntries())
        meanings << entry.meaning;
    setAccessibleName(meanings.join(". "));
}

void Legend::paintEvent(QPaintEvent *)
{
    constexpr int symbolSize = 24;
    constexpr int tightestLine = symbolSize + 4;
    const QList<LegendEntry> entries = legendEntries().mid(0, height() / tightestLine);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF line(4, 0, width() - 4,
                std::min(2.0 * symbolSize, height() / std::max(1.0, qreal(entries.size()))));
    for (const LegendEntry &entry : entries) {
        entry.paintSymbol(
            painter, squareAround({line.left() + symbolSize / 2.0, line.center().y()}, symbolSize));
        drawLine(painter, line.adjusted(symbolSize + Theme::space, 0, 0, 0), entry.meaning,
                 uiFont(), theme().muted);
        line.translate(0, line.height());
    }
}

} // namespace tf::evopawness
