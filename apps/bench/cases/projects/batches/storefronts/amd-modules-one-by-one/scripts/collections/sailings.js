define(['models/sailing'], (sailing) => [9, 11, 14, 17].map(sailing));
