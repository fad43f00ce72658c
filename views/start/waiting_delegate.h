#pragma once

#include "views/style/widgets.h"

namespace tf {

/// Draws a game that waits for the user as a card in a row: a picture, and three lines.
class WaitingDelegate : public TextTipDelegate
{
public:
    static int cardHeight();
    void setCardWidth(int width) { m_cardWidth = width; }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override;

protected:
    struct Words
    {
        QString caption;
        QColor captionColor;
        QString note; ///< Beside the caption.
        QString title;
        QString detail;
        bool isProblem = false;
    };

    QRect cardOf(const QRect &item) const;
    /// Gives the place that it leaves for the picture.
    QRect paintCard(QPainter &painter, const QStyleOptionViewItem &option,
                    const Words &words) const;
    static bool isLit(const QStyleOptionViewItem &option);

private:
    int m_cardWidth = 0;
};

} // namespace tf
