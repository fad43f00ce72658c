#pragma once

#include "controllers/editor/editor.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// Places, moves and mirrors stars, and measures the map. Its places are cells, and not stars.
class MapEditor : public Editor
{
    Q_OBJECT

public:
    /// After these comes a star for each seat.
    enum Implement { Move, Erase, Ruler, NeutralStar };

    using Editor::Editor;

    static int placeOf(QPoint cell) { return cell.y() * widestSky + cell.x(); }
    static QPoint cellOf(int place) { return {place % widestSky, place / widestSky}; }

    QList<Tool> tools() const override;
    void erase(int place) override;
    void setField(int id, int value) override;
    QStringList commands() const override;
    void run(int command) override;
    QString remark() const override;

private:
    std::shared_ptr<const SeatView> prepared(const PublicSetup &setup,
                                             std::shared_ptr<const SeatView> seen) const override;
    std::shared_ptr<const SeatView> faultyDraft(const RuleSet &set,
                                                const PositionFields &position) const override;
    void apply(int tool, int place) override;
    void move(int from, int to) override;

    int toMove() const override;
    QList<Field> fieldsAt(int place) const override;
    QList<Field> fieldsOfGame() const override;
    QList<Fault> faults() const override;
    QList<Mark> notes() const override;

    const View &view() const;
    QStringList seatNames() const;
    /// Commits a copy of the map, unless the change to it is refused.
    void change(const std::function<Status(View &)> &edit, std::optional<int> field = {});
};

} // namespace tf::betelgeuse
