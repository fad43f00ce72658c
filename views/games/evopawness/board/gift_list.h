#pragma once

#include "views/style/widgets.h"

namespace tf::evopawness {

/// The emblem of a perk or a gift, in a square area: round for Black, and six-sided for White.
void paintEmblem(QPainter &painter, const QString &id, int seat, const QRectF &area);

/// One side's perks or gifts. It is as tall as they need, and hides while there are none.
class GiftList : public PanelList
{
public:
    enum class Detail { Emblem, Name, Help };

    /// The model holds GiftRows.
    GiftList(QAbstractItemModel &model, Detail detail, int seat);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    Detail m_detail;
};

} // namespace tf::evopawness
