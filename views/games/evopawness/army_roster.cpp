#include "views/games/evopawness/army_roster.h"

#include "model/base/text.h"
#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

#include <algorithm>

namespace tf::evopawness {
namespace {

constexpr qreal largestTile = 76;

void paintTile(QPainter &painter, const PieceRow &row, const QRectF &tile)
{
    const QRectF portrait = tile.adjusted(2, 2, -2, -2);
    if (row.piece.isAlive()) {
        paintPortrait(painter, row, portrait);
        const qreal side = std::max(18.0, tile.width() * 0.4);
        paintFigure(painter, Bonus::Hp, row.piece.figures.hp,
                    {tile.left(), tile.bottom() - side, side, side});
        return;
    }
    // A position that was set up with fewer pieces has these too, and they are no losses.
    if (!row.piece.isActive) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().border, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(portrait, portrait.width() / 7, portrait.width() / 7);
        return;
    }
    painter.setOpacity(0.3);
    paintPortrait(painter, row, portrait);
    painter.setOpacity(1);
    const QRectF cross = squareAround(tile.center(), tile.width() * 0.4);
    painter.setPen(QPen(theme().danger, tile.width() / 14, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

} // namespace

ArmyRoster::ArmyRoster(const Models &models, int seat) : m_models(models), m_seat(seat)
{
    setMinimumHeight(4 * Theme::space);
    for (const PieceModel *pieces : {&models.pieces, &models.fallen.at(seat)}) {
        onRowCountChanged(*pieces, this, [this] { refresh(); });
        connect(pieces, &PieceModel::dataChanged, this, &ArmyRoster::refresh);
    }
}

void ArmyRoster::paintEvent(QPaintEvent *)
{
    const QList<PieceRow> pieces = army();
    const int count = int(pieces.size());
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto sideFor = [&](int columns) {
        return std::min(
            {largestTile, qreal(width()) / columns, qreal(height()) / rowsFor(columns)});
    };
    int columns = count;
    for (int fewer = count - 1; fewer > 0; --fewer) {
        if (sideFor(fewer) >= sideFor(columns))
            columns = fewer;
    }
    QPainter painter(this);
    for (int place = 0; place < count; ++place) {
        const int row = place / columns;
        const QPointF center((place % columns + 0.5) * width() / columns,
                             (row + 0.5) * height() / rowsFor(columns));
        paintTile(painter, pieces[place], squareAround(center, sideFor(columns)));
    }
}

QList<PieceRow> ArmyRoster::army() const
{
    QList<PieceRow> pieces = m_models.pieces.rows();
    pieces.removeIf([this](const PieceRow &row) { return row.piece.seat != m_seat; });
    return pieces + m_models.fallen.at(m_seat).rows();
}

void ArmyRoster::refresh()
{
    setAccessibleName(Tr::tr("Army: %n fallen", nullptr, m_models.fallen.at(m_seat).rowCount()));
    update();
}

} // namespace tf::evopawness
