#include "views/shell/play_commands.h"

#include "model/base/text.h"
#include "views/coach/rated_offer.h"
#include "views/play/command_line.h"
#include "views/play/result_banner.h"
#include "views/shell/commands.h"
#include "views/shell/stage.h"
#include "views/style/widgets.h"
#include "views/widgets/log_view.h"
#include "views/widgets/notice.h"

#include <QAction>
#include <QMessageBox>

namespace tf {

namespace {

template <class Handler>
void whenTriggered(QAction *action, Handler handler)
{
    QObject::connect(action, &QAction::triggered, action, handler);
}

/// Withdraws the question if the game ends or is replaced while it is open.
bool confirmsInPlay(const Client &client, QWidget &window, const QString &title,
                    const QString &question)
{
    const QObject scope;
    const auto withdraw = [&window] {
        for (QMessageBox *box : window.findChildren<QMessageBox *>(Qt::FindDirectChildrenOnly))
            box->reject();
    };
    QObject::connect(&client, &Client::opened, &scope, withdraw);
    QObject::connect(&client, &Client::progressChanged, &scope, [&] {
        if (!client.may(Ability::Resign))
            withdraw();
    });
    return confirms(window, title, question);
}

bool otherPlayerAgrees(QWidget &window)
{
    return confirms(window, Tr::tr("Take Back?"),
                    Tr::tr("That move revealed hidden information. Does the other "
                           "player agree to undo it?"));
}

void resignIfSure(Client &client, QWidget &window)
{
    // Undo takes it back, but neither hides what the end has shown nor clears the record.
    if (confirmsInPlay(client, window, Tr::tr("Resign?"),
                       client.setup().hasSecrets()
                           ? Tr::tr("Resigning may show everyone's secrets. Resign?")
                           : Tr::tr("Give this game up as lost?")))
        client.submit(request::Resign{});
}

void connectRequests(Commands &commands, Client &client, Stage &stage, RatedOffer &offer)
{
    offer.guard(
        commands.pause,
        [&] {
            client.submit(client.bots().arePaused ? Request(request::Resume{}) : request::Pause{});
        },
        [&] { return !client.progress().waitsForViewer; });
    offer.guard(
        commands.moveNow, [&] { client.submit(request::MoveNow{}); },
        [&] { return !client.setup().humans().contains(*client.frame().toMove); });
    whenTriggered(commands.resign, [&] { resignIfSure(client, *stage.window()); });
    whenTriggered(commands.programLog, [&] { showLog(createLogView(client), *stage.window()); });
    whenTriggered(commands.redo, [&] { client.submit(request::Redo{}); });
    offer.guard(commands.undo, [&] {
        if (!client.progress().undoNeedsConsent || otherPlayerAgrees(*stage.window()))
            client.submit(request::Undo{});
    });

    const auto refresh = [&] { commands.refresh(client); };
    QObject::connect(&client, &Client::frameChanged, &stage, refresh);
    for (const auto change : {&Client::progressChanged, &Client::presenceChanged,
                              &Client::botsChanged, &Client::closed})
        QObject::connect(&client, change, &stage, refresh);
    refresh();
}

void connectTimeline(Commands &commands, Timeline &timeline)
{
    whenTriggered(commands.toStart, [&] { timeline.goTo(0); });
    whenTriggered(commands.stepBack, [&] { timeline.goTo(timeline.step() - 1); });
    whenTriggered(commands.replay, [&] { timeline.setPlaying(!timeline.isPlaying()); });
    whenTriggered(commands.stepForward, [&] { timeline.goTo(timeline.step() + 1); });
    whenTriggered(commands.toPresent, [&] { timeline.goTo(timeline.presentStep()); });

    const auto refresh = [&] { commands.refresh(timeline); };
    QObject::connect(&timeline, &Timeline::changed, commands.replay, refresh);
    refresh();
}

void connectCoach(Commands &commands, Advisor &advisor, ReviewRun &review, Stage &stage,
                  RatedOffer &offer)
{
    offer.guard(commands.hint, [&] { advisor.requestHint(); });
    whenTriggered(commands.playHint, [&] { advisor.playHint(); });
    whenTriggered(commands.stepThroughHint, [&] { advisor.stepThroughHint(); });
    const auto followHint = [&] { commands.refresh(advisor); };
    QObject::connect(&advisor, &Advisor::hintChanged, &stage, followHint);
    followHint();
    offer.guard(commands.overlay, [&] { advisor.setOverlay(commands.overlay->isChecked()); });
    QObject::connect(&advisor, &Advisor::overlayChanged, commands.overlay,
                     [&] { commands.overlay->setChecked(advisor.showsOverlay()); });
    offer.guard(commands.review, [&] {
        review.start();
        stage.banner().hide();
    });
    QObject::connect(&stage.banner(), &ResultBanner::reviewRequested, commands.review,
                     &QAction::trigger);
}

} // namespace

void connectPlayCommands(Commands &commands, const WindowControllers &controllers, Stage &stage,
                         RatedOffer &offer)
{
    connectRequests(commands, controllers.client, stage, offer);
    connectTimeline(commands, controllers.timeline);
    connectCoach(commands, controllers.advisor, controllers.review, stage, offer);
    offer.guard(commands.playFromHere, [controllers, &stage] {
        stage.setFocus();
        if (controllers.client.progress().branchNeedsConsent && !otherPlayerAgrees(*stage.window()))
            return;
        if (const Status branched = controllers.document.branch(); !branched)
            stage.notice().warn(branched.error().message);
        else
            stage.notice().forgive();
    });
}

void connectCommandLine(CommandLine &line, const Commands &commands, Client &client, Stage &stage)
{
    QObject::connect(&line, &CommandLine::actionTyped, &client,
                     [&client](const QString &action) { client.submit(request::Play{action}); });
    QObject::connect(&line, &CommandLine::resignTyped, &client,
                     [&client] { client.submit(request::Resign{}); });
    QObject::connect(&line, &CommandLine::quitTyped, commands.quit, &QAction::trigger);
    const auto triggerOrExplain = [&](Ability ability, QAction *action) {
        return [&client, &stage, ability, action] {
            if (client.may(ability))
                action->trigger();
            else
                stage.notice().warn(client.obstacleTo(ability));
        };
    };
    QObject::connect(&line, &CommandLine::undoTyped, &stage,
                     triggerOrExplain(Ability::Undo, commands.undo));
    QObject::connect(&line, &CommandLine::redoTyped, &stage,
                     triggerOrExplain(Ability::Redo, commands.redo));
    QObject::connect(&line, &CommandLine::left, &stage, [&stage] { stage.setFocus(); });
    QObject::connect(&client, &Client::accepted, &line, &CommandLine::clearTyped);
    QObject::connect(&client, &Client::frameChanged, &line, [&line](const Frame &frame) {
        if (frame.awaitsHandOver)
            line.clear(); // A half-typed order is its author's secret too.
    });
}

} // namespace tf
