#pragma once

#include "views/board/board_view.h"
#include "views/games/battleship/sea_item.h"

namespace tf::battleship {

/// Shows the seas, and tells the input controller which cell each click and drag concerns.
class SeasView : public BoardView
{
    Q_OBJECT

public:
    SeasView(const Models &models, Input &input);

    SeaItem &sea(int seat) const { return *m_seas.at(seat); }
    /// Puts this seat's sea on the left, or on top.
    void setFirstSeat(int seat);

    void showMarks(const MarkModel &marks) override;
    QList<int> places() const override;
    QRectF areaOf(int place) const override;
    QString textOf(int place) const override;

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *) override { m_input.release(); }
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;
    bool viewportEvent(QEvent *event) override;
    void fitScene() override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    std::optional<Place> placeUnder(QPoint pixel) const;
    void followCursor();

    const Models &m_models;
    Input &m_input;
    std::array<SeaItem *, 2> m_seas;
    QPointer<const MarkModel> m_notes;
    int m_firstSeat = 0;
};

} // namespace tf::battleship
