#pragma once

#include "runtime/schema/references.h"
#include "runtime/sim/level.h"

// A level in memory holds the definitions of its libraries in its own lists, so no game, check or tool knows of
// libraries. Its links say which those are, and its file leaves them out.

namespace triptych {

using LibraryLoader = std::function<Result<LevelPtr>(const LinkedFile&)>;

/// All of them, list by list.
std::vector<Reference> definitionsOf(const Level& level);
/// Its name, or else its id.
std::string nameOf(const Level& level, const Reference& definition);
/// Null if the definition is the level's own.
const LibraryLink* lenderOf(const Level& level, const Reference& definition);
bool usesLibrary(const Level& level, const LinkedFile& file);
/// And the same libraries. Quick for two versions of one level.
bool sameDefinitions(const Level& a, const Level& b);

/// Takes every library's definitions anew. One that cannot be loaded leaves a failure in its link.
void borrow(Level& level, const LibraryLoader& load);
/// As its file has it.
std::shared_ptr<Level> withoutBorrowed(const Level& level);
/// With all definitions as its own, and nothing that ties it to other files than its art and exits.
std::shared_ptr<Level> standalone(const Level& level);

/// Links a library. Own definitions that it has too, just the same, become the library's.
void useLibrary(Level& level, const LinkedFile& file, const Level& library);
/// Unlinks it, and keeps own copies of the definitions that the level refers to.
void leaveLibrary(Level& level, const LinkedFile& file);
/// The definition, and the level's own that it refers to.
std::vector<Reference> withDependencies(const Level& level, const Reference& definition);
/// Marks an own definition as one of a linked library's.
void lend(Level& level, const Reference& definition, const LinkedFile& file);
/// Makes a borrowed definition the level's own.
void keepOwn(Level& level, const Reference& definition);

/// Makes in a library the changes that an edit of a level made to what it borrows.
void handOver(const Level& before, const Level& after, const LinkedFile& file, Level& library);
/// Makes in a level the changes that were made to one of its libraries.
void takeOver(const Level& before, const Level& after, const LinkedFile& file, Level& level);

} // namespace triptych
