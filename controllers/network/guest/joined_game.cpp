#include "controllers/network/guest/joined_game.h"

#include "controllers/protocol/message_json.h"
#include "model/base/overloaded.h"

namespace tf {

JoinedGame::JoinedGame(const Catalog &catalog, std::unique_ptr<GuestLink> link)
    : m_link(std::move(link)), m_reader(catalog)
{
    connect(m_link.get(), &GuestLink::heard, this, &JoinedGame::hear);
    connect(m_link.get(), &GuestLink::failed, this, &JoinedGame::failed);
    connect(m_link.get(), &GuestLink::connectedChanged, this, &JoinedGame::companyChanged);
    connect(m_link.get(), &GuestLink::accepted, this, [this] { emit sent(message::Accepted{}); });
    connect(m_link.get(), &GuestLink::refused, this, [this](const QString &reason) {
        if (std::exchange(m_wantedStep, std::nullopt))
            m_isLookingBack = m_shownStep != m_present.step;
        emit sent(message::Refused{reason});
    });
}

Status JoinedGame::recall(const QJsonObject &keepsake)
{
    return takePosition(keepsake);
}

QJsonObject JoinedGame::keepsake() const
{
    if (!m_round)
        return {};
    Frame still = m_present;
    still.cause = Frame::Cause::NewMatch;
    still.lastEvents.reset();
    still.step = 0;
    still.awaitsHuman = false;
    QJsonObject kept = messageJson(message::Update{setup(), HistoryChange{}, still, Progress{}});
    kept["round"] = *m_round;
    return kept;
}

void JoinedGame::handle(const Request &request)
{
    using namespace request;
    std::visit(Overloaded{[this](const Play &asked) { play(asked.action); },
                          [this](const PlayUntilEvent &asked) { play(asked.action); },
                          [this](Resign) { m_link->play("resign"); },
                          [this](LookAt asked) { lookAt(asked.step); }, [](MarkAssisted) {},
                          [](SetSpeed) {},
                          [this](const auto &) {
                              emit sent(message::Refused{
                                  tr("that is not possible while others play elsewhere")});
                          }},
               request);
}

void JoinedGame::switchTo(const QString &token, std::optional<int> curtainFor)
{
    m_curtainFor = curtainFor;
    m_link->switchTo(token);
}

void JoinedGame::hear(const QString &event, const QJsonObject &fields)
{
    constexpr int longestNotice = 300;
    Status understood;
    if (event == "position") {
        understood = takePosition(fields);
    } else if (!m_round) {
        return;
    } else if (event == "past") {
        understood = takePast(fields);
    } else if (event == "company") {
        understood = takeCompany(fields);
    } else if (event == "notice") {
        emit sent(message::Notice{plainLine(fields["text"].toString(), longestNotice)});
    } else if (event == "said") {
        JsonFields said(fields);
        if (const Remark remark = Remark::read(said, int(setup().seats.size())); said.status())
            emit this->said(remark);
    }
    if (understood)
        return;
    m_link->hangUp();
    emit failed(understood.error().at(tr("cannot read what the host sent")).message);
}

Status JoinedGame::takePosition(const QJsonObject &fields)
{
    const PublicSetup before = setup();
    auto update = m_reader.read(fields);
    if (!update)
        return update.error();
    if (!update->frame || update->frame->isLookingBack)
        return Error{tr("a position must show where the game stands")};
    Frame &frame = *update->frame;
    const int round = fields["round"].toInt();
    const bool isSameGame = std::exchange(m_round, round) == round && before.game == setup().game
                            && before.rules == setup().rules;
    if (frame.cause == Frame::Cause::NewMatch && isSameGame)
        frame.cause = Frame::Cause::Seek;
    if (frame.cause == Frame::Cause::NewMatch)
        m_company = {};
    if (m_curtainFor && frame.toMove && m_curtainFor < setup().seats.size()) {
        frame.toMove = m_curtainFor;
        frame.awaitsHandOver = true;
    }
    const bool callsBack = frame.cause != Frame::Cause::Action || frame.outcome
                           || (frame.awaitsHuman && !m_present.awaitsHuman);
    m_present = frame;
    if (m_isLookingBack && !callsBack) {
        update->frame.reset();
    } else {
        m_shownStep = frame.step;
        m_wantedStep.reset();
        if (std::exchange(m_isLookingBack, false) && frame.cause == Frame::Cause::Action)
            frame.cause = Frame::Cause::Seek;
    }
    if (m_present.outcome && fields["save"].isObject())
        emit finished(fields["save"].toObject(), *update);
    else
        emit sent(*update);
    return {};
}

Status JoinedGame::takePast(const QJsonObject &fields)
{
    const auto update = m_reader.read({{"frame", fields["frame"]}});
    if (!update)
        return update.error();
    if (!update->frame || !update->frame->isLookingBack || update->frame->awaitsHuman)
        return Error{tr("a past position must be one to look at")};
    const auto wanted = std::exchange(m_wantedStep, std::nullopt);
    if (!m_isLookingBack)
        return {};
    show(*update->frame);
    if (wanted)
        lookAt(*wanted);
    return {};
}

Status JoinedGame::takeCompany(const QJsonObject &fields)
{
    JsonFields read(fields);
    const Company company = Company::read(read, int(setup().seats.size()));
    const auto clocks =
        m_reader.read({{"clocks", fields["clocks"]}, {"running", fields["running"]}});
    if (!read.status() || !clocks)
        return read.status() ? clocks.error() : read.status();
    m_company = company;
    if (clocks->clocks)
        emit sent(*clocks);
    emit companyChanged();
    return {};
}

void JoinedGame::play(const QString &action)
{
    if (m_isLookingBack)
        emit sent(message::Refused{tr("you are looking back; go back to the game first")});
    else if (!m_link->isConnected() && !m_present.awaitsHuman)
        emit sent(message::Refused{tr("there is no connection to the host yet")});
    else
        m_link->play(action);
}

void JoinedGame::lookAt(int step)
{
    if (step >= m_present.step) {
        if (std::exchange(m_isLookingBack, false))
            show(m_present);
    } else if (m_wantedStep) {
        m_wantedStep = step;
        m_isLookingBack = true;
    } else if (step != m_shownStep && m_link->isConnected()) {
        m_wantedStep = step;
        m_isLookingBack = true;
        m_link->send({{"op", "lookAt"}, {"step", step}});
    }
}

void JoinedGame::show(Frame frame)
{
    const bool isNextStep = frame.step == std::exchange(m_shownStep, frame.step) + 1;
    frame.cause = isNextStep && frame.lastEvents ? Frame::Cause::Action : Frame::Cause::Seek;
    emit sent(message::Update{.frame = frame});
}

} // namespace tf
