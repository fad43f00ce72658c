#include "views/club/offer_tile.h"

#include "views/club/cover.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace tf {

OfferTile::OfferTile(const Game &game, GameUi ui) : m_ui(std::move(ui))
{
    setText(tr("Offer %1…").arg(game.title));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMaximumHeight(fontMetrics().height() * 10);
}

QSize OfferTile::sizeHint() const
{
    return minimumSizeHint();
}

QSize OfferTile::minimumSizeHint() const
{
    return QSize(8, 6) * fontMetrics().height();
}

void OfferTile::paintEvent(QPaintEvent *)
{
    constexpr int radius = 10;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const QRect tile = rect().adjusted(1, 1, -1, -1);
    QPainterPath outline;
    outline.addRoundedRect(tile, radius, radius);
    QRect label = tile;
    label.setTop(tile.bottom() - fontMetrics().height() - 12);

    painter.setClipRect(QRect(QPoint(), label.topRight()));
    paintCover(painter, m_ui, QRect(tile.topLeft(), QSize(tile.width(), label.top() + radius)),
               radius);
    painter.setClipRect(label);
    painter.fillPath(outline, theme().panel);
    painter.setClipping(false);
    drawLine(painter, label.adjusted(12, 0, -12, -1), text(), uiFont(1, QFont::DemiBold),
             theme().text);
    const bool isLit = isEnabled() && (underMouse() || hasFocus());
    painter.strokePath(outline, QPen(isLit ? theme().accent : theme().border, 2));
}

void OfferTile::keyPressEvent(QKeyEvent *event)
{
    if (isConfirmKey(event->key()))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace tf
