# Runs between staging and packing. Debian wants a changelog, and it and man pages compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/minmoves/changelog
     "minmoves (${CPACK_PACKAGE_VERSION}) unstable; urgency=low\n\n  * Release ${CPACK_PACKAGE_VERSION}.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9nf ${share}/doc/minmoves/changelog ${man_pages} COMMAND_ERROR_IS_FATAL ANY)
