#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/editor/editor.h"
#include "model/games/battleship/rules/view.h"

namespace tf::battleship {

/// Marks the answers to shots, and shows the odds that follow from them.
class SeaEditor : public Editor
{
    Q_OBJECT

public:
    /// The first tools are the Answers, in their order.
    static constexpr int eraser = 3;

    using Editor::Editor;

    QList<Tool> tools() const override;
    void erase(int place) override;
    void setField(int id, int value) override;
    QStringList commands() const override;
    void run(int command) override;
    QString remark() const override;

private:
    std::shared_ptr<const SeatView> prepared(const PublicSetup &setup,
                                             std::shared_ptr<const SeatView> seen) const override;
    std::shared_ptr<const SeatView> draftOf(const Start &start) const override;
    std::shared_ptr<const SeatView> faultyDraft(const RuleSet &set,
                                                const PositionFields &position) const override;
    void apply(int tool, int place) override;
    void followDraft() override;

    int toMove() const override;
    QList<Field> fieldsAt(int place) const override;
    QList<Field> fieldsOfGame() const override;
    QList<Fault> faults() const override;
    Viewer viewer() const override { return Viewer::atSeat(view().seat); }
    QList<Mark> notes() const override { return m_odds; }

    const View &view() const;
    /// With no shot, the cell is unmarked.
    void mark(int place, std::optional<Shot> shot);
    void commitShots(int seat, const QList<Shot> &shots);

    QList<Mark> m_odds;
    AiThread m_thread;
};

} // namespace tf::battleship
