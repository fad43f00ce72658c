#include "controllers/analysis/analysis_board.h"

#include "controllers/screen/screen.h"
#include "model/match/perspective.h"

namespace tf {

struct AnalysisBoard::Copy
{
    Match match;
    Perspective perspective{Viewer::spectator()};
};

AnalysisBoard::AnalysisBoard(Screen &screen, const Client &client, Seed seed)
    : m_screen(screen), m_client(client), m_seeds(seed)
{
    for (const auto change : {&Host::started, &Host::played, &Host::sought, &Host::closed})
        connect(&screen.table().host(), change, this, [this] { m_openedAt.reset(); });
}

AnalysisBoard::~AnalysisBoard() = default;

Status AnalysisBoard::availability(const Client &client)
{
    if (!client.may(Ability::Study))
        return Error{client.obstacleTo(Ability::Study)};
    if (!client.progress().isOver() && !client.setup().game->coach->findsLines())
        return Error{tr("not until this game is over")};
    return {};
}

Status AnalysisBoard::openGame()
{
    if (Status available = availability(m_client); !available)
        return available;
    const Match &match = *m_screen.table().match();
    const int cursor = m_screen.shownCursor();
    if (m_openedAt == cursor && !m_client.progress().isOver()) {
        seek(Variations::root);
        show(Frame::Cause::NewMatch);
    } else if (m_client.progress().isOver()) {
        if (!m_openedAt)
            begin(match.setup());
        int node = Variations::root;
        int shown = node;
        for (int played = 0; played < match.cursor(); ++played) {
            const Match::Entry &entry = match.entries()[played];
            node = m_variations.childFor(node, entry.played.action, entry.turn, entry.seat);
            shown = played < cursor ? node : shown;
        }
        seek(shown);
        show(Frame::Cause::NewMatch);
    } else {
        // The game's own dice would give its future away.
        const auto start = Start::read(match.game(), match.setup().rules, match.startAt(cursor));
        if (!start)
            return start.error();
        m_screen.table().host().markAssisted();
        open({match.setup(), m_seeds.next(), *start});
    }
    m_openedAt = cursor;
    return {};
}

void AnalysisBoard::open(const Setup &setup)
{
    begin(setup);
    show(Frame::Cause::NewMatch);
}

void AnalysisBoard::submit(const Request &request)
{
    const auto *play = std::get_if<request::Play>(&request);
    if (!play)
        return;
    if (const Status played = extend(play->action); !played) {
        receive(message::Refused{played.error().message});
        return;
    }
    const auto forced = m_copy->match.forcedAction();
    const bool hasGoneOn = forced && extend(*forced);
    moves.setRows(m_variations.listed());
    show(hasGoneOn ? Frame::Cause::Seek : Frame::Cause::Action);
    receive(message::Accepted{});
}

void AnalysisBoard::follow(const QStringList &line, int played)
{
    int shown = m_node;
    for (int step = 0; step < line.size() && extend(line[step]); ++step) {
        if (step < played)
            shown = m_node;
    }
    seek(shown);
    moves.setRows(m_variations.listed());
    show(played == 1 ? Frame::Cause::Action : Frame::Cause::Seek);
}

void AnalysisBoard::goTo(int node)
{
    if (node == m_node)
        return;
    const bool isOneOn = node != Variations::root && m_variations.parentOf(node) == m_node;
    seek(node);
    show(isOneOn ? Frame::Cause::Action : Frame::Cause::Seek);
}

void AnalysisBoard::goToEnd()
{
    int last = m_node;
    while (m_variations.nextOf(last) != last)
        last = m_variations.nextOf(last);
    goTo(last);
}

void AnalysisBoard::remove()
{
    m_variations.remove(m_node);
    moves.setRows(m_variations.listed());
    stepBack();
}

void AnalysisBoard::promote()
{
    m_variations.promote(m_node);
    moves.setRows(m_variations.listed());
    show(Frame::Cause::Seek);
}

void AnalysisBoard::begin(const Setup &setup)
{
    m_copy = std::make_unique<Copy>(Copy{Match(setup)});
    m_variations = {};
    m_line.clear();
    m_openedAt.reset();
    m_node = Variations::root;
    moves.setRows({});
}

Status AnalysisBoard::extend(const QString &action)
{
    Match &match = m_copy->match;
    if (Status played = match.play(action); !played)
        return played;
    const Match::Entry &entry = *match.lastEntry();
    m_node = m_variations.childFor(m_node, entry.played.action, entry.turn, entry.seat);
    m_line.resize(match.cursor() - 1);
    m_line << m_node;
    return {};
}

void AnalysisBoard::seek(int node)
{
    Match &match = m_copy->match;
    const QList<int> path = m_variations.pathTo(node);
    const auto shared = std::ranges::mismatch(path, std::as_const(m_line)).in1 - path.begin();
    match.seek(int(shared));
    for (const int step : path.sliced(shared)) {
        [[maybe_unused]] const Status played = match.replay(m_variations.actionOf(step));
        Q_ASSERT(played);
    }
    if (shared < path.size())
        m_line = path;
    m_node = node;
}

void AnalysisBoard::show(Frame::Cause cause)
{
    auto &[match, perspective] = *m_copy;
    message::Update update;
    if (cause == Frame::Cause::NewMatch) {
        perspective = Perspective(Viewer::spectator());
        update.setup = match.setup();
        moves.setRows(m_variations.listed());
    }
    update.history = perspective.follow(match);
    update.progress = {.step = perspective.stepOf(match.cursor())};
    update.frame = perspective.frameAt(match, update.progress->step);
    update.frame->cause = cause;
    update.frame->awaitsHuman = match.toMove().has_value();
    receive(update);
}

} // namespace tf
