#pragma once

#include <QWidget>

namespace tf {

class Client;
class ProgramLog;

/// A log's lines as they come.
QWidget *createLogView(const ProgramLog &log);
/// The same for the game in play. While its log is sealed, it says why and offers to open it.
QWidget *createLogView(Client &client);
/// Opens either in a window beside its parent.
void showLog(QWidget *view, QWidget &parent);

} // namespace tf
