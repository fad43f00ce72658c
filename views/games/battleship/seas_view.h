#pragma once

#include "views/board/board_view.h"
#include "views/games/battleship/sea_item.h"

namespace tf::battleship {

/// Shows the seas, and turns clicks, drags and keys into shots or changes to the draft.
class SeasView : public BoardView
{
    Q_OBJECT

public:
    explicit SeasView(Models &models);

    SeaItem &sea(int seat) const { return *m_seas.at(seat); }
    /// Puts this seat's sea on the left, or on top.
    void setFirstSeat(int seat);

    QList<int> places() const override;
    QRectF areaOf(int place) const override;
    QString textOf(int place) const override;

signals:
    void shotChosen(tf::battleship::Cell cell);
    void readyChosen();
    void refused(const QString &reason);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *) override { m_grip.reset(); }
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;
    bool viewportEvent(QEvent *event) override;
    void fitScene() override;

private:
    void follow();
    void aimAt(std::optional<Cell> cell);
    void grabShip(const QMouseEvent &event, bool turnsIt);
    bool arrangeByKey(int key);
    bool aimByKey(int key);

    Models &m_models;
    std::array<SeaItem *, 2> m_seas;
    int m_firstSeat = 0;
    std::optional<Cell> m_grip; ///< Where the dragged ship is held, from its top-left cell.
    std::optional<Cell> m_aim;
};

} // namespace tf::battleship
