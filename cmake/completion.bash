# Bash completion for minmoves. It reads --help, so that the two cannot drift apart.
_minmoves() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local command=() help words=''
  if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} == [a-z]* ]]; then command=("${COMP_WORDS[1]}"); fi
  help=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null)
  if [[ $before == --* && $help =~ "  $before "\{([a-z,]+)\} ]]; then
    words=${BASH_REMATCH[1]//,/ }
  elif [[ $word == -* ]]; then
    words=$(grep -oE '^  -[^ ]+' <<<"$help" | tr , ' ')
  elif ((COMP_CWORD == 1)); then
    words=$(grep -oE '^  [a-z]+' <<<"${help#*Commands:}")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _minmoves minmoves
