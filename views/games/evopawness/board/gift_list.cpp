#include "views/games/evopawness/board/gift_list.h"

#include "model/items/evopawness/rows.h"
#include "views/style/art.h"

#include <QPainter>
#include <QPainterPath>

namespace tf::evopawness {
namespace {

using Detail = GiftList::Detail;

QSize cellSizeOf(Detail detail, const QAbstractItemView &list)
{
    const int line = list.fontMetrics().height();
    if (detail == Detail::Help)
        return {line * 16, line * 3 + 4};
    if (detail == Detail::Name)
        return {line * 15 / 2 + 2, line * 3 / 2 + 2};
    // Emblems shrink a little before they take another line from a panel.
    const int side =
        std::clamp((list.width() - 1) / std::max(1, list.model()->rowCount()), line, line * 3 / 2);
    return {side, side};
}

class GiftDelegate : public TextTipDelegate
{
public:
    GiftDelegate(Detail detail, int seat) : m_detail(detail), m_seat(seat) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return cellSizeOf(m_detail, *qobject_cast<const QAbstractItemView *>(parent()));
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto gift = valueAt<GiftRow>(index);
        const QRectF area = option.rect;
        if (option.state & QStyle::State_HasFocus)
            painter->fillRect(area, theme().border);
        const qreal line = option.fontMetrics.height();
        const qreal side = m_detail == Detail::Help ? 2.2 * line : area.height() - 2;
        paintEmblem(*painter, gift.id, m_seat, {area.left() + 1, area.top() + 1, side, side});
        QRectF text = area.adjusted(side + Theme::space, 0, 0, 0);
        if (m_detail == Detail::Name)
            drawLine(*painter, text, gift.name, uiFont(0.9), theme().text);
        if (m_detail != Detail::Help)
            return;
        drawLine(*painter, {text.topLeft(), QSizeF(text.width(), line)}, gift.name,
                 uiFont(1, QFont::DemiBold), theme().text);
        painter->setFont(uiFont(0.9));
        painter->setPen(theme().muted);
        painter->drawText(text.adjusted(0, line, -Theme::space, 0), Qt::TextWordWrap, gift.help);
    }

private:
    Detail m_detail;
    int m_seat;
};

} // namespace

void paintEmblem(QPainter &painter, const QString &id, int seat, const QRectF &area)
{
    QPainterPath shape;
    if (seat == black) {
        shape.addEllipse(area);
    } else {
        QPolygonF corners;
        for (int corner = 0; corner <= 6; ++corner)
            corners << area.center()
                           + QLineF::fromPolar(area.width() * 0.53, 30 + 60 * corner).p2();
        shape.addPolygon(corners);
    }
    const QColor color = seat == black ? theme().move : theme().hp;
    QLinearGradient sheen(area.topLeft(), area.bottomLeft());
    sheen.setColorAt(0, color.lighter(108));
    sheen.setColorAt(1, color.darker(145));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape, sheen);
    paintArt(painter, "art/gifts/" + id, squareAround(area.center(), area.width() * 0.64),
             {theme().paper});
}

GiftList::GiftList(QAbstractItemModel &model, Detail detail, int seat)
    : PanelList(model, new GiftDelegate(detail, seat)), m_detail(detail)
{
    setProperty("entries", true);
    setFlow(LeftToRight);
    setWrapping(true);
    setUniformItemSizes(false); // It would keep the first size for good.
    setResizeMode(Adjust);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    onRowCountChanged(model, this, [this] {
        setVisible(this->model()->rowCount() > 0);
        updateGeometry();
    });
    if (model.rowCount() == 0)
        hide();
}

QSize GiftList::sizeHint() const
{
    const QSize cell = cellSizeOf(m_detail, *this);
    const int columns = std::max(1, (width() - 1) / cell.width());
    return {cell.width() + 1, (model()->rowCount() + columns - 1) / columns * cell.height()};
}

void GiftList::resizeEvent(QResizeEvent *event)
{
    PanelList::resizeEvent(event);
    updateGeometry();
}

} // namespace tf::evopawness
