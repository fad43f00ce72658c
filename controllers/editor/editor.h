#pragma once

#include "model/items/mark_model.h"
#include "model/match/frame.h"
#include "model/match/setup.h"

#include <QUndoStack>

namespace tf {

/// Sets a position of one game up. It holds a draft, which may be faulty, and knows places on the
/// board and no pixels. A game's own editor says what its tools and fields do.
class Editor : public QObject
{
    Q_OBJECT

public:
    struct Tool
    {
        QString name;
        QString help;
        bool paints =
            false; ///< A drag uses it on each place, and otherwise moves what it began on.
    };

    /// A number that can be set. With choices, it is the place of one of them.
    struct Field
    {
        int id = 0;
        QString label;
        int value = 0;
        int minimum = 0;
        int maximum = 0;
        QStringList choices;
        QString whyNoLower; ///< Where the minimum comes from what is on the board.

        bool operator==(const Field &) const = default;
    };

    explicit Editor(const Catalog &catalog) : m_catalog(catalog) {}

    RowModel<Field> placeFields; ///< Of what is on the selected place.
    RowModel<Field> gameFields;
    MarkModel marks;
    QUndoStack history;

    /// Begins afresh. The view may hide things, and need not be playable.
    void open(const PublicSetup &setup, const std::shared_ptr<const SeatView> &view);
    /// Replaces the draft with a position or a save, as one step that can be undone. It takes a
    /// position with any fault that a draft can have.
    Status read(const QByteArray &bytes, Warnings *warnings = nullptr);
    Status load(const QString &path, Warnings *warnings = nullptr);

    virtual QList<Tool> tools() const = 0;
    int tool() const { return m_tool; }
    void setTool(int tool);

    std::optional<int> selected() const { return m_selected; }
    void select(int place);
    void pointAt(std::optional<int> place, bool isDragging = false);

    /// Selects the place, and uses the tool on it.
    void use(int place);
    /// Moves what is selected, and the selection with it.
    void moveTo(int place);
    virtual void erase(int place) = 0;
    virtual void setField(int id, int value) = 0;
    /// The same for a number as it was typed: one that is out of range is refused, with the reason.
    void enterNumber(const Field &field, qint64 number);

    /// What can be done to the whole position.
    virtual QStringList commands() const = 0;
    virtual void run(int command) = 0;

    /// The draft as a page shows it.
    Frame frame() const;
    /// What is worth knowing of a draft with no fault.
    virtual QString remark() const { return {}; }
    /// With the seats that it was opened with, and a new seed; or else the draft's fault.
    Expected<Setup> setup() const;
    const Game &game() const { return *m_draft.setup.game; }
    /// Also of a draft with a fault.
    QByteArray text() const;
    Status save(const Setup &setup, const QString &path);

signals:
    void draftChanged();
    /// The draft, the selection, the tool or the remark.
    void changed();
    void refused(const QString &reason);

protected:
    struct Fault
    {
        QString text;
        Mark mark;
    };

    const SeatView &draft() const { return *m_draft.view; }
    const PublicSetup &draftSetup() const { return m_draft.setup; }
    std::optional<int> pointed() const { return m_pointed; }
    bool isPlayable() const { return bool(m_start); }

    /// Makes this the draft. Changes to the same field in a row are undone together.
    void commit(std::shared_ptr<const SeatView> view, const QJsonObject &ruleChanges = {},
                std::optional<int> field = {});
    /// For when remark() or notes() have something new.
    void refresh();

private:
    struct Draft
    {
        PublicSetup setup;
        std::shared_ptr<const SeatView> view;
    };
    class Change;

    /// The view with whatever an editor needs filled in.
    virtual std::shared_ptr<const SeatView> prepared(const PublicSetup &,
                                                     std::shared_ptr<const SeatView> view) const
    {
        return view;
    }
    virtual std::shared_ptr<const SeatView> draftOf(const Start &start) const;
    /// For a position that cannot be started from. Null if no draft can hold it either.
    virtual std::shared_ptr<const SeatView> faultyDraft(const RuleSet &set,
                                                        const PositionFields &position) const = 0;
    virtual void apply(int tool, int place) = 0;
    virtual void move(int /*from*/, int /*to*/) {}
    virtual void followDraft() {}

    virtual int toMove() const = 0;
    virtual Viewer viewer() const { return Viewer::spectator(); }
    virtual QList<Field> fieldsAt(int place) const = 0;
    virtual QList<Field> fieldsOfGame() const = 0;
    /// Those that can be pointed at. Any other is found by starting from the draft.
    virtual QList<Fault> faults() const = 0;
    virtual QList<Mark> notes() const { return {}; }

    std::shared_ptr<const SeatView> readFaulty(const PublicSetup &setup,
                                               const QJsonObject &position) const;
    void setDraft(const Draft &draft);

    const Catalog &m_catalog;
    Draft m_draft;
    Expected<Start> m_start = Error{};
    QList<Fault> m_faults;
    int m_tool = 0;
    std::optional<int> m_selected;
    std::optional<int> m_pointed;
    bool m_isDragging = false;
};

} // namespace tf
