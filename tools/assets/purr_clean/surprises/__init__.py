"""Each place's surprise: a solid piece whose `Animations` play `surprise` when it is found."""
