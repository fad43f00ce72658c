#include "controllers/session/screen_hosting.h"

namespace tf {

Expected<std::unique_ptr<ScreenHosting>> ScreenHosting::start(const Setup &setup,
                                                              const Endpoint &listening,
                                                              const HostedGame::Options &options)
{
    auto file = HostFile::create(setup, listening);
    if (!file)
        return file.error();
    std::unique_ptr<ScreenHosting> made(new ScreenHosting(Journal::newPath(*setup.game)));
    Status opened = made->open(Match(setup), *file, options);
    // No invite names the port yet, so any will do.
    if (!opened && std::exchange(file->listening.port, 0) == defaultPort)
        opened = made->open(Match(setup), *file, options);
    if (!opened)
        return opened.error();
    return made;
}

Expected<std::unique_ptr<ScreenHosting>> ScreenHosting::resume(const QString &journalPath,
                                                               const Catalog &catalog,
                                                               const HostedGame::Options &options)
{
    std::unique_ptr<ScreenHosting> made(new ScreenHosting(journalPath));
    if (made->m_journal->isOpenElsewhere())
        return Error{Tr::tr("that game is open in another window")};
    auto contents = Journal::read(journalPath, catalog);
    if (contents && !contents->warnings.isEmpty())
        contents = Error{contents->warnings.first()};
    if (!contents)
        return contents.error().at(Tr::tr("cannot open %1").arg(journalPath));
    const auto file = HostFile::load(journalPath, contents->match);
    if (const Status opened =
            file ? made->open(std::move(contents->match), *file, options) : file.error();
        !opened)
        return opened.error();
    return made;
}

ScreenHosting::~ScreenHosting()
{
    if (!m_hosting)
        return;
    if (!m_hosting->game().referee().match().toMove() && !m_hosting->game().owesResult())
        discard();
    m_hosting->disconnect();
    [[maybe_unused]] const Status kept = m_hosting->keep();
}

std::unique_ptr<GuestLink> ScreenHosting::link() const
{
    const auto dial = [&game = m_hosting->game()] {
        auto [near, far] = makePipe();
        game.take(std::move(far));
        return std::move(near);
    };
    return std::make_unique<GuestLink>(dial, m_token, Tr::tr("Host"));
}

void ScreenHosting::follow(JoinedGame &screen)
{
    const Referee &referee = m_hosting->game().referee();
    QList<int> due = referee.thinking();
    due.removeIf([&](int seat) { return !passes()[seat].isLocal || !referee.awaits(seat); });
    const auto hasScreen = [this](int seat) { return passes()[seat].token == m_token; };
    if (due.isEmpty() || std::ranges::any_of(due, hasScreen))
        return;
    m_token = passes()[due.first()].token;
    m_isCurtained = referee.match().hasSecrets();
    if (m_isCurtained)
        screen.switchTo(m_hosting->game().screenToken(), due.first());
    else
        screen.switchTo(m_token, std::nullopt);
}

void ScreenHosting::handOver(JoinedGame &screen)
{
    if (std::exchange(m_isCurtained, false))
        screen.switchTo(m_token, std::nullopt);
}

void ScreenHosting::discard()
{
    m_hosting->forget();
    [[maybe_unused]] const Status removed = m_journal->remove();
}

Status ScreenHosting::open(Match match, const HostFile &file, const HostedGame::Options &options)
{
    auto hosting = Hosting::open(
        std::move(match), file,
        {m_journal->path(), [this](const Match &played) { return write(played); }}, options);
    if (!hosting)
        return hosting.error();
    m_hosting = std::move(*hosting);
    // Among several, nobody has the screen until one of them is due.
    const bool isAlone = std::ranges::count(passes(), true, &Pass::isLocal) == 1;
    m_token = isAlone ? std::ranges::find(passes(), true, &Pass::isLocal)->token
                      : m_hosting->game().screenToken();
    return {};
}

Status ScreenHosting::write(const Match &match)
{
    // A journal follows one match, and a rematch is another.
    if (std::exchange(m_journalledSeed, match.setup().seed) != match.setup().seed) {
        const QString path = m_journal->path();
        m_journal.reset();
        m_journal = std::make_unique<Journal>(path);
    }
    return m_journal->follow(match, {});
}

} // namespace tf
