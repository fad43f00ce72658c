#include "views/games/evopawness/gauntlet/card_row.h"

#include <QKeyEvent>
#include <QPainter>

namespace tf::evopawness {
namespace {

class CardDelegate : public TextTipDelegate
{
public:
    CardDelegate(int places, CardRow::Paint paint) : m_places(places), m_paint(std::move(paint)) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {row().viewport()->width() / m_places, row().viewport()->height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_paint(*painter,
                {index, option.rect,
                 option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus),
                 index == row().currentIndex()});
        painter->restore();
    }

private:
    const QListView &row() const { return *qobject_cast<const QListView *>(parent()); }

    int m_places;
    CardRow::Paint m_paint;
};

} // namespace

CardRow::CardRow(QAbstractItemModel &model, int places, const QString &name, const Paint &paint)
    : PanelList(model, new CardDelegate(places, paint)), m_places(places)
{
    setAccessibleName(name);
    setProperty("entries", true);
    setFlow(LeftToRight);
    setUniformItemSizes(false);
    setResizeMode(Adjust);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex &index) { emit chosen(index.row()); });
}

void CardRow::keyPressEvent(QKeyEvent *event)
{
    if (!isConfirmKey(event->key()))
        PanelList::keyPressEvent(event);
    else if (currentIndex().isValid() && !event->isAutoRepeat())
        emit chosen(currentIndex().row());
}

} // namespace tf::evopawness
