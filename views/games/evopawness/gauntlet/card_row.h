#pragma once

#include "views/style/widgets.h"

#include <functional>

namespace tf::evopawness {

/// A model's rows side by side, which share the whole of its area.
class CardRow : public PanelList
{
    Q_OBJECT

public:
    struct Card
    {
        QModelIndex index;
        QRectF area;
        bool isLit = false; ///< By the pointer or the focus.
        bool isCurrent = false;
    };
    using Paint = std::function<void(QPainter &, const Card &)>;

    /// It always has room for so many.
    CardRow(QAbstractItemModel &model, int places, const QString &name, const Paint &paint);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {m_places * 40, 40}; }

signals:
    /// By a click, Enter or Space.
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    int m_places;
};

} // namespace tf::evopawness
