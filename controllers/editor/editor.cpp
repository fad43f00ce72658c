#include "controllers/editor/editor.h"

#include "model/base/seed.h"
#include "model/storage/files.h"
#include "model/storage/position_file.h"
#include "model/storage/save_file.h"

namespace tf {

class Editor::Change : public QUndoCommand
{
public:
    /// `field` is its id and the place that it is of.
    Change(Editor &editor, Draft after, std::optional<std::pair<int, int>> field = {})
        : m_editor(editor), m_before(editor.m_draft), m_after(std::move(after)),
          m_field(std::move(field))
    {}

    void undo() override { m_editor.setDraft(m_before); }
    void redo() override { m_editor.setDraft(m_after); }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = *static_cast<const Change *>(command);
        if (!m_field || m_field != next.m_field)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    Editor &m_editor;
    Draft m_before;
    Draft m_after;
    std::optional<std::pair<int, int>> m_field;
};

void Editor::open(const PublicSetup &setup, const std::shared_ptr<const SeatView> &view)
{
    history.clear();
    setDraft({setup, prepared(setup, view)});
}

Status Editor::read(const QByteArray &bytes, Warnings *warnings)
{
    const Game &game = *m_draft.setup.game;
    const auto file = PositionFile::decode(bytes, m_catalog, &game, warnings);
    if (!file)
        return file.error();
    PublicSetup setup = m_draft.setup;
    setup.rules = file->rules.value_or(setup.rules);
    const auto start = Start::read(game, setup.rules, file->start, warnings);
    const auto view = start ? draftOf(*start) : readFaulty(setup, file->start);
    if (!view)
        return start.error();

    if (game.seatNames(setup.rules).size() != setup.seats.size())
        setup.seats = Setup::withDefaultSeats(game, setup.rules, 0, {Level::Casual}).seats;
    history.push(new Change(*this, {setup, view}));
    return {};
}

Status Editor::load(const QString &path, Warnings *warnings)
{
    const auto bytes = readFile(path);
    const Status status = bytes ? read(*bytes, warnings) : bytes.error();
    return status ? status : status.error().at(tr("cannot open %1").arg(path));
}

void Editor::setTool(int tool)
{
    m_tool = tool;
    refresh();
}

void Editor::select(int place)
{
    m_selected = place;
    refresh();
}

void Editor::pointAt(std::optional<int> place, bool isDragging)
{
    if (place == m_pointed && isDragging == m_isDragging)
        return;
    m_pointed = place;
    m_isDragging = isDragging;
    refresh();
}

void Editor::use(int place)
{
    select(place);
    apply(m_tool, place);
}

void Editor::moveTo(int place)
{
    const auto from = m_selected;
    select(place);
    if (from && from != place)
        move(*from, place);
}

void Editor::enterNumber(const Field &field, qint64 number)
{
    if (number >= field.minimum && number <= field.maximum) {
        setField(field.id, int(number));
        return;
    }
    const QString range = tr("%1 must be from %2 to %3, not %4")
                              .arg(field.label, QString::number(field.minimum),
                                   QString::number(field.maximum), QString::number(number));
    const bool hasReason = number < field.minimum && !field.whyNoLower.isEmpty();
    emit refused(hasReason ? range + ": " + field.whyNoLower : range);
}

Frame Editor::frame() const
{
    return {.cause = Frame::Cause::Seek,
            .viewer = viewer(),
            .view = m_draft.view,
            .seats = m_draft.setup.seats,
            .toMove = toMove()};
}

Expected<Setup> Editor::setup() const
{
    if (!m_start)
        return m_start.error();
    return Setup{m_draft.setup, freshSeed(), *m_start};
}

QByteArray Editor::text() const
{
    return encodePosition(game(), m_draft.setup.rules,
                          {{"toMove", toMove()}, {"view", draft().toJson()}});
}

Status Editor::save(const Setup &setup, const QString &path)
{
    Status saved = saveMatch(Match(setup), path);
    if (saved)
        history.setClean();
    return saved;
}

void Editor::commit(std::shared_ptr<const SeatView> view, const QJsonObject &ruleChanges,
                    std::optional<int> field)
{
    if (*view == draft())
        return;
    Draft after{m_draft.setup, std::move(view)};
    after.setup.rules = after.setup.rules.with(ruleChanges);
    history.push(new Change(*this, after,
                            field ? std::optional(std::pair(*field, m_selected.value_or(-1)))
                                  : std::nullopt));
}

void Editor::refresh()
{
    QList<Mark> shown = notes();
    for (const Fault &fault : std::as_const(m_faults))
        shown << fault.mark;
    if (m_selected)
        shown << Mark{.place = *m_selected};
    if (m_isDragging && m_pointed && m_pointed != m_selected)
        shown << Mark{.place = *m_pointed, .from = m_selected};
    marks.setRows(shown);
    placeFields.setRows(m_selected ? fieldsAt(*m_selected) : QList<Field>());
    gameFields.setRows(fieldsOfGame());
    emit changed();
}

std::shared_ptr<const SeatView> Editor::draftOf(const Start &start) const
{
    return start.deal(freshSeed())->view(Viewer::spectator());
}

std::shared_ptr<const SeatView> Editor::readFaulty(const PublicSetup &setup,
                                                   const QJsonObject &position) const
{
    const auto fields = PositionFields::read(game(), setup.rules, position, nullptr);
    const auto given = fields ? faultyDraft(setup.rules, *fields) : nullptr;
    const auto view = given ? prepared(setup, given) : nullptr;
    // A draft that can be played has lost whatever was wrong, and is not what was written.
    return view && !Start::of(game(), setup.rules, *view) ? view : nullptr;
}

void Editor::setDraft(const Draft &draft)
{
    m_draft = draft;
    m_tool = std::min(m_tool, int(tools().size()) - 1);
    m_faults = faults();
    const Game &game = *m_draft.setup.game;
    if (!m_faults.isEmpty())
        m_start = Error{m_faults.first().text};
    else if (const auto rules = game.schema.check(m_draft.setup.rules))
        m_start = Start::of(game, *rules, *m_draft.view);
    else
        m_start = rules.error();
    followDraft();
    emit draftChanged();
    refresh();
}

} // namespace tf
